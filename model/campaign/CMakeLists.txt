fyrd_library(fyrd_campaign
    SOURCES
        Aftermath.cpp Campaign.cpp CampaignFile.cpp CampaignRows.cpp CampaignSheet.cpp Ledger.cpp Listings.cpp
        Matchmaking.cpp Muster.cpp Rival.cpp
    USES fyrd_battle
)
