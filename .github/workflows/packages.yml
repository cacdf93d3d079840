name: Packages

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      # Otherwise a pull request gets no signature, not even the ad hoc one that needs no secret.
      CSC_FOR_PULL_REQUEST: true
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24

      - run: npm run package

      - name: Install the deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb ./release/*.deb
          Xvfb :99 -screen 0 1920x1080x24 >/dev/null 2>&1 &
          {
            echo DISPLAY=:99
            echo 'CLOSE_CALL_PROGRAM=/opt/Close Call/close-call-app'
            echo "SINGLE_FILE=$(ls release/*.AppImage)"
          } >>"$GITHUB_ENV"

      - name: Run the installer
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = Join-Path $env:RUNNER_TEMP 'installed'
          Start-Process (Get-Item release/*-setup.exe).FullName -ArgumentList '/S', "/D=$folder" -Wait
          "CLOSE_CALL_PROGRAM=$folder\Close Call.exe" >> $env:GITHUB_ENV
          "SINGLE_FILE=$((Get-Item release/*-portable.exe).FullName)" >> $env:GITHUB_ENV

      - name: Copy the app out of the dmg
        if: runner.os == 'macOS'
        run: |
          app="$RUNNER_TEMP/Close Call.app"
          hdiutil attach release/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/dmg"
          ditto "$RUNNER_TEMP/dmg/Close Call.app" "$app"
          codesign --verify --deep --strict "$app"
          echo "CLOSE_CALL_PROGRAM=$app/Contents/MacOS/Close Call" >>"$GITHUB_ENV"

      - name: Test the installed app
        run: npm run test:e2e -- --project=package

      - name: Test the AppImage or the portable program
        if: runner.os != 'macOS'
        run: CLOSE_CALL_PROGRAM="$SINGLE_FILE" npm run test:e2e -- --project=package smoke

      - uses: actions/upload-artifact@v5
        with:
          name: close-call-${{ runner.os }}-${{ runner.arch }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.AppImage
            release/*.deb
