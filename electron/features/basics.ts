import type { World } from '../platform/world'
import type { Store } from '../store/store'

/** What nearly every feature needs. */
export interface Basics {
  store: Store
  world: World
}
