import { join } from 'node:path'
import { app, nativeTheme } from 'electron'
import { startHost, type RunningHost } from './app/start'
import { backupWorkerFrom, workersFrom } from './app/workers'
import { keepAwakeWhileInUse } from './desktop/awake'
import { serveBridge } from './desktop/bridge'
import { askWhereToSave } from './desktop/downloads'
import { logHelperCrashes } from './desktop/error-log'
import { readLaunchOptions } from './desktop/launch-options'
import { installMenu } from './desktop/menu'
import { emptyPageStorage, handOverNotes } from './desktop/page-storage'
import { bringForward, openPanel } from './desktop/panel'
import { keepProfileIn } from './desktop/profile'
import { dialogRescuer } from './desktop/recovery'
import { refuseToStart } from './desktop/refusal'
import { Room } from './desktop/room'
import { allowMicrophone, lockDownPages } from './desktop/security'
import { launchUtilityProcess } from './desktop/worker-process'
import { keepLogIn, logError, outliveUncaughtErrors } from './platform/log'
import type { LogFile } from './platform/log-file'

async function main(): Promise<void> {
  outliveUncaughtErrors()
  const options = readLaunchOptions(process.argv.slice(1))
  const log = keepLogIn(options.dataFolder)
  keepProfileIn(options.dataFolder)
  // The lock belongs to the profile, so each data folder has an app of its own.
  if (!app.requestSingleInstanceLock()) {
    console.error(`Close Call is already open on ${options.dataFolder}.`)
    return app.exit(0)
  }
  logHelperCrashes()
  lockDownPages()
  await Promise.all([emptyPageStorage(), app.whenReady()])
  const pagesFolder = join(__dirname, 'renderer')
  const workers = workersFrom(join(__dirname, 'worker.cjs'), launchUtilityProcess)
  const backupWorker = backupWorkerFrom(join(__dirname, 'backup-worker.cjs'), launchUtilityProcess)
  const equipment = { pagesFolder, workers, backupWorker, rescuer: dialogRescuer }
  const running = await startHost({ ...options, ...equipment })
  app.once('will-quit', () => running.close())
  // Chromium's own handlers, which these replace once it is ready, die on a second signal.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => app.quit())
  }
  openDesktop(running, log)
}

function openDesktop(running: RunningHost, log: LogFile): void {
  const { refereeUrl } = running
  const followTheme = (): void => {
    const { theme } = running.host.store.settings.preferences()
    if (nativeTheme.themeSource !== theme) nativeTheme.themeSource = theme
  }
  followTheme()
  running.events.on('change', followTheme)

  const panel = openPanel(refereeUrl, running.displays.habits)
  // Setting the menu puts it on every open window, so it comes before the screens.
  installMenu(panel, log)
  const room = new Room(running, panel)
  serveBridge(panel, refereeUrl)
  allowMicrophone(panel, refereeUrl)
  askWhereToSave(panel)
  keepAwakeWhileInUse(running)
  handOverNotes(panel, running).catch((error: unknown) => logError('Handing over notes', error))

  app.on('second-instance', () => bringForward(panel))
  app.on('activate', () => bringForward(panel))
  panel.on('close', () => room.close())
  panel.on('closed', () => app.quit())
  app.once('before-quit', () => room.close())
}

main().catch(refuseToStart)
