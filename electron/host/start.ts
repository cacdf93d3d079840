import { assistantFrom, type Launch } from '../store/backups/assistant'
import { openOrRecover, type Rescuer } from '../store/backups/recovery'
import { openStore } from '../store/store'
import { checkWritable } from '../store/writable'
import { hireInThisThread, type Hire } from '../work/hire'
import { Host } from './host'
import { Hosts } from './hosts'
import { LOOPBACK_ADDRESS } from './listener'
import { Network, type NetworkOptions } from './network'
import { PrivateEvents } from './private-events'
import { routes } from './routes'
import type { Services } from './services'
import { serveSockets } from './sockets'
import { Tokens } from './tokens'
import { Tvs } from './tvs'
import { realWorld, type World } from './world'

export interface HostOptions extends NetworkOptions {
  dataFolder: string
  pagesFolder: string
  /** 0 picks a free one. Left out, it is the last one used, or a free one if that is taken. */
  port?: number
  world?: World
  /** Without it, long work is done on this thread. */
  hire?: Hire
  /** Without it, a large backup is made and checked on this thread. */
  launchAssistant?: Launch
  /** Who is offered a backup if the database is damaged. Without one, that is only refused. */
  rescuer?: Rescuer
}

export interface RunningHost {
  /** Another takes its place when a private event starts or ends, so it is not to be kept. */
  readonly host: Host
  events: Hosts['events']
  refereeUrl: string
  screenUrl: string
  phoneUrl: string
  close(): void
}

/** Opens the data folder and serves it. Throws a `Refusal` when either cannot be done. */
export async function startHost(options: HostOptions): Promise<RunningHost> {
  const { dataFolder, pagesFolder, world = realWorld, hire = hireInThisThread } = options
  checkWritable(dataFolder)
  const store = await (options.rescuer
    ? openOrRecover(dataFolder, world.now(), options.rescuer)
    : openStore(dataFolder, world.now()))
  // The network and the big screens' tokens are this machine's, and stay with the usual data.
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
    const premises = { network, privateEvents, tvs: new Tvs(store.devices, world) }
    hosts = new Hosts(await privateEvents.resume(), (data) => {
      if (options.launchAssistant) data.backups.assistant = assistantFrom(options.launchAssistant)
      return new Host(data, world, hire, premises)
    })
    const services = (): Services => hosts.current.services
    const tokens = new Tokens(store.devices, world, () => services().door)
    listener.server.on('request', routes(services, tokens, network, pagesFolder))
    const dropSockets = serveSockets(listener.server, hosts, tokens, network)
    closeHost = () => {
      hosts.close()
      dropSockets()
      listener.close()
    }
    // The guests of an event that would not open are still in the room.
    if (privateEvents.news) hosts.current.table.setCover({ kind: 'blank' })

    await network.listen(options.port)
    await hosts.begin()

    const origin =
      process.env.CLOSE_CALL_DEV_ORIGIN ?? `http://${printedAddress(network)}:${listener.port}`
    hosts.current.screenUrl = `${origin}/screen/#token=${tokens.screen}`
    return {
      get host() {
        return hosts.current
      },
      events: hosts.events,
      refereeUrl: `${origin}/referee/#token=${tokens.referee}`,
      screenUrl: hosts.current.screenUrl,
      phoneUrl: `${origin}/phone/#code=${services().door.settings.code}`,
      close,
    }
  } catch (error) {
    // Its timers would keep the process alive.
    close()
    // This time it is checked, and so refused by name or replaced with a backup.
    if (store.seal?.misled || privateEvents.misled) return startHost(options)
    throw error
  }
}

/** The desktop app's own windows stay on loopback, which no change of network can take away. */
function printedAddress({ alwaysOpen, view }: Network): string {
  return (alwaysOpen ? (view.inUse ?? view.addresses[0]?.address) : null) ?? LOOPBACK_ADDRESS
}
