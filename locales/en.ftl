app-name = Second Guess

## The page before the app starts, and after it stops. The build writes these into index.html and the manifest.

boot-description = Rock Paper Scissors and Battleship+ against opponents that cannot cheat.
boot-loading = Loading…
boot-needs-javascript = This game needs JavaScript. Turn it on for this page, then reload.
boot-needs-server = This page needs a web server. Run scripts/run, or open second-guess.html, which scripts/package makes.
boot-needs-webassembly = This game needs WebAssembly. Turn it on, or use an up-to-date browser.
boot-download-failed = The game could not be downloaded. Check your connection, then reload.
boot-download-damaged = The download was damaged, or this browser is too old. Reload; if that fails, update your browser.
boot-crashed = Something went wrong, and the game had to stop. Reload to carry on from your last saved move.
boot-reload = Reload
boot-restart = Back to the start
boot-update-label = New version
boot-update-ready = A new version is ready.
boot-update-now = Update
boot-update-later = Later
