import type { Basics } from '../features/basics'
import { needsPin, type Admission } from '../features/devices'
import type { Erasures } from '../features/erasure'
import type { Jobs } from '../features/jobs'
import type { Tables } from '../features/tables'
import { Channel } from '../server/channel'
import { Clients, type Page } from '../server/clients'
import { combine, type Feature } from '../server/feature'
import type { Line } from '../server/line'
import { pageProtocol } from '../server/pages'
import { PhoneSockets } from '../server/phone-sockets'
import { phoneProtocol } from '../server/phones'
import { Publisher } from '../server/publisher'
import { Repeats } from '../server/repeats'
import type { Route } from '../server/route'
import type { Store } from '../store/store'
import { buildFeatures, type Features, type Premises } from './features'
import { isInUse } from './in-use'

/** The only authority: one store's features, served to the pages and the phones. */
export class Host {
  readonly basics: Basics
  readonly features: Features
  readonly publisher: Publisher
  readonly pages: Channel<Page>
  readonly phones: Channel<Line>
  readonly phoneSockets: PhoneSockets
  readonly routes: Route[]
  private readonly parts: Feature[]
  private closed = false

  constructor(
    readonly store: Store,
    private readonly premises: Premises,
  ) {
    this.basics = { store, world: premises.world }
    const [pages, lines] = [new Clients<Page>(), new Clients<Line>()]
    const features = (this.features = buildFeatures(store, premises, { pages, lines }))
    const { devices, sessions, tables, tournaments } = features
    this.parts = Object.values(features)
    this.routes = this.parts.flatMap(({ routes = [] }) => routes)
    this.publisher = new Publisher(
      this.parts.flatMap(({ reactions = [] }) => reactions),
      () => sessions.systemClock.follow(),
    )
    const forPages = pageProtocol({
      commands: combine(features, 'commands'),
      topics: {
        ...combine(features, 'topics'),
        editions: () => store.editions.all(),
        inUse: () => isInUse(this),
      },
      repeats: new Repeats(store.settings.recall('deviceCommands') ?? [], (ids) => {
        if (!this.closed) store.settings.remember('deviceCommands', ids)
      }),
      tableOf: tables.tableOf,
      keepsBlank: features.screens.keepsBlank,
      checkReach: features.tablets.checkReach,
      checkPin: (command) => {
        if (needsPin(command)) devices.pin.check()
      },
      around: tournaments.aroundCommands,
    })
    const forPhones = phoneProtocol({
      newcomerCommands: devices.newcomerCommands,
      commands: combine(features, 'phoneCommands'),
      topics: combine(features, 'phoneTopics'),
      playerOf: (phoneId) => devices.admission.playerOf(phoneId),
      placeOf: (playerId) => tables.tables.placeOf(playerId),
    })
    this.pages = new Channel(pages, this.publisher, forPages)
    this.phones = new Channel(lines, this.publisher, forPhones)
    this.phoneSockets = new PhoneSockets(this.phones, devices.admission, premises.world)
  }

  get tables(): Tables {
    return this.features.tables.tables
  }

  /** With one game in the room, and that dealt, the app opens in its match. */
  get firstTable(): number | null {
    this.publisher.settle()
    if (this.features.screens.keepsBlank()) return null
    return this.store.sittings.seated().length === 1 ? this.tables.only() : null
  }

  admitScreen(token: string, key?: string, name?: string): string | null {
    return this.premises.screens.admit(token, key, name)
  }

  get admission(): Admission {
    return this.features.devices.admission
  }

  get jobs(): Jobs {
    return this.features.jobs.jobs
  }

  get erasures(): Erasures {
    return this.features.erasure.erasures
  }

  /** To be called once the port is open. */
  async start(): Promise<void> {
    await Promise.all(this.parts.map(async ({ start }) => start?.()))
  }

  close(): void {
    this.closed = true
    this.publisher.close()
    this.pages.clients.clear()
    this.phones.clients.clear()
    for (const { close } of this.parts) close?.()
  }
}
