packages:
  - apps/*
  - packages/*

# These ship their binaries as packages, so their install scripts have nothing to add.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract

updateNotifier: false
