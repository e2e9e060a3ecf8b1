packages:
  - apps/*
  - packages/battleship/*
  - packages/common/*
  - packages/fleet
  - packages/library

# These ship their binaries as packages, so their install scripts have nothing to add.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract

updateNotifier: false
