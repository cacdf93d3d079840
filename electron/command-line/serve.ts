import { join } from 'node:path'
import { startHost } from '../app/start'
import { keepLogIn, outliveUncaughtErrors } from '../platform/log'
import { dataFolder } from '../store/data-folder'
import { readArguments, readFolder, readHostName, readPort } from './arguments'
import { terminalRescuer } from './restore'
import { backupWorker, workers } from './workers'

export async function serve(args: string[]): Promise<void> {
  const { values } = readArguments({
    args,
    options: {
      data: { type: 'string' },
      port: { type: 'string' },
      lan: { type: 'boolean' },
      'allow-host': { type: 'string', multiple: true },
    },
  })
  const folder = dataFolder(readFolder(values.data))
  const log = keepLogIn(folder)
  const running = await startHost({
    dataFolder: folder,
    pagesFolder: join(__dirname, 'renderer'),
    workers,
    backupWorker,
    port: readPort(values.port),
    rescuer: terminalRescuer(folder),
    lan: values.lan,
    allowHosts: values['allow-host']?.map(readHostName),
  })
  outliveUncaughtErrors()
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => {
      running.close()
      process.exit(0)
    })
  }
  console.log(
    `referee ${running.refereeUrl}\nscreen ${running.screenUrl}\nphone ${running.phoneUrl}`,
  )
  const { portNews } = running.network
  if (portNews) console.error(portNews)
  console.error(`Keeping data in ${folder}.\nErrors go to ${log.path}. Press Ctrl+C to stop.`)
}
