fyrd_library(fyrd_sql
    SOURCES Database.cpp
    USES fyrd_support Qt6::Sql
)
