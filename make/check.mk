# What `ermcheck check` adds to the build.
LIBS += -lcsv
