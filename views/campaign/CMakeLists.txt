fyrd_library(fyrd_campaign_view
    SOURCES
        AftermathPage.cpp AftermathWizard.cpp BattleFields.cpp CampaignPage.cpp ChangeDialog.cpp EnrolDialog.cpp
        ListingView.cpp ReportPages.cpp RosterDialogs.cpp RosterPanel.cpp SettlingPages.cpp SidesDialog.cpp
    USES fyrd_campaign fyrd_plot
)
