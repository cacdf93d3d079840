import { shallowRef } from '@vue/reactivity'
import { Network, Tokens, type NetworkOptions } from '../features/devices'
import { PrivateEvents } from '../features/events'
import { Displays, Screens } from '../features/screens'
import type { StartWorker } from '../platform/workers'
import { realWorld, type World } from '../platform/world'
import { serveHttp } from '../server/http'
import { LOOPBACK_ADDRESS } from '../server/listener'
import { serveSockets } from '../server/sockets'
import { openOrRecover, type Rescuer } from '../store/backups/recovery'
import { sharedWith, type BackupWork } from '../store/backups/work'
import { openStore } from '../store/store'
import { checkWritable } from '../store/writable'
import { Host } from './host'
import { Hosts } from './hosts'
import type { Workers } from './workers'

export interface HostOptions extends NetworkOptions {
  dataFolder: string
  pagesFolder: string
  /** 0 picks a free one. Left out, it is the last one used, or a free one if that is taken. */
  port?: number
  world?: World
  workers: Workers
  /** Without it, a large backup is made and checked on this thread. */
  backupWorker?: StartWorker<BackupWork>
  /** Who is offered a backup if the database is damaged. Without one, that is only refused. */
  rescuer?: Rescuer
}

export interface RunningHost {
  /** Another takes its place when a private event starts or ends, so it is not to be kept. */
  readonly host: Host
  events: Hosts['events']
  network: Network
  privateEvents: PrivateEvents
  screens: Screens
  displays: Displays
  refereeUrl: string
  screenUrl: string
  phoneUrl: string
  close(): void
}

/** Opens the data folder and serves it. Throws a `Refusal` when either cannot be done. */
export async function startHost(options: HostOptions): Promise<RunningHost> {
  const { dataFolder, pagesFolder, world = realWorld, workers } = options
  checkWritable(dataFolder)
  const store = await (options.rescuer
    ? openOrRecover(dataFolder, world.now(), options.rescuer)
    : openStore(dataFolder, world.now()))
  // The network, the screens and their tokens are this machine's, and stay with the usual data.
  const network = new Network(store.settings, options)
  const { listener } = network
  let hosts: Hosts
  const privateEvents = new PrivateEvents(store, dataFolder, world, () => hosts)
  let closeHost: (() => void) | undefined
  function close(): void {
    closeHost?.()
    privateEvents.close()
    store.close()
  }

  try {
    const screens = new Screens(store.settings, (id) =>
      hosts.current.pages.clients.all.some(({ screenId }) => screenId === id),
    )
    const displays = new Displays(screens, store.settings, () => world.newId())
    const screenUrl = shallowRef('')
    const premises = {
      world,
      workers,
      network,
      privateEvents,
      venue: store,
      screens,
      displays,
      screenUrl: () => screenUrl.value,
    }
    hosts = new Hosts(await privateEvents.resume(), network, (data) => {
      if (options.backupWorker) data.backups.work = sharedWith(options.backupWorker)
      return new Host(data, premises)
    })

    const tokens = new Tokens(store.devices, () => hosts.current.features.devices)
    listener.server.on(
      'request',
      serveHttp(() => hosts.current.routes, tokens, network, pagesFolder),
    )
    const dropSockets = serveSockets(listener.server, () => hosts.current, tokens, network)
    closeHost = () => {
      hosts.current.close()
      dropSockets()
      listener.close()
    }

    await network.listen(options.port)
    await hosts.current.start()

    const origin =
      process.env.CLOSE_CALL_DEV_ORIGIN ?? `http://${printedAddress(network)}:${listener.port}`
    screenUrl.value = `${origin}/screen/#token=${tokens.screen}`
    return {
      get host() {
        return hosts.current
      },
      events: hosts.events,
      network,
      privateEvents,
      screens,
      displays,
      refereeUrl: `${origin}/referee/#token=${tokens.referee}`,
      screenUrl: screenUrl.value,
      phoneUrl: `${origin}/phone/#code=${hosts.current.admission.settings.code}`,
      close,
    }
  } catch (error) {
    // Its timers would keep the process alive.
    close()
    throw error
  }
}

/** The desktop app's own windows stay on loopback, which no change of network can take away. */
function printedAddress({ alwaysOpen, view }: Network): string {
  return (alwaysOpen ? (view.inUse ?? view.addresses[0]?.address) : null) ?? LOOPBACK_ADDRESS
}
