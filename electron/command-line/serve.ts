import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { startHost } from '../host/start'
import { keepLogIn, outliveUncaughtErrors } from '../log/log'
import { dataFolder } from '../store/data-folder'
import { hireWorkers } from '../work/hire'
import { readArguments, readFolder, readHostName, readPort } from './arguments'
import { terminalRescuer } from './restore'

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
    hire: hireWorkers(join(__dirname, 'worker.cjs')),
    launchAssistant: (errand) =>
      spawn(process.execPath, [join(__dirname, 'assistant.cjs'), errand], {
        stdio: ['ignore', 'pipe', 'ignore'],
      }),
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
  const { portNews } = running.host.services.network
  if (portNews) console.error(portNews)
  console.error(`Keeping data in ${folder}.\nErrors go to ${log.path}. Press Ctrl+C to stop.`)
}
