import type { Store } from '../store/store'
import type { Hire } from '../work/hire'
import type { Chores } from './chores'
import type { Erasures } from './erasures'
import type { League } from './league'
import type { Network } from './network'
import type { Clocks } from './phones/clocks'
import type { Microphones } from './microphones'
import type { Floor } from './phones/night/floor'
import type { Door } from './phones/door'
import type { Races } from './phones/races'
import type { Polls } from './phones/polls'
import type { PrivateEvents } from './private-events'
import type { ScreenInvitation } from './screen-invitation'
import type { SystemClock } from './system-clock'
import type { Table } from './table'
import type { Topic } from './topics'
import type { Tvs } from './tvs'
import type { Uploads } from './uploads'
import type { World } from './world'

/** What commands, routes and views work with. */
export interface Services {
  store: Store
  world: World
  systemClock: SystemClock
  table: Table
  network: Network
  privateEvents: PrivateEvents
  tvs: Tvs
  door: Door
  invitation: ScreenInvitation
  floor: Floor
  polls: Polls
  erasures: Erasures
  clocks: Clocks
  races: Races
  league: League
  microphones: Microphones
  chores: Chores
  uploads: Uploads
  hire: Hire
  publish: (...topics: Topic[]) => void
}
