import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Admission } from '../devices'
import { erasureCommands } from './commands'
import { Erasures, type ErasingNeeds } from './erasures'

export { cardErasure, deckErasure, eraseCards, lookAlikes } from './card-erasure'
export { Erasures } from './erasures'
export { withKeptEvent, type OtherData, type OtherPlaces } from './other-data'

interface Needs extends ErasingNeeds {
  admission: Admission
}

export const erasureFeature = feature((needs: Needs) => {
  const erasures = new Erasures(needs)
  return {
    erasures,
    commands: bind({ ...needs, erasures }, erasureCommands),
    start: () => erasures.resume(),
    close: () => erasures.close(),
  }
})
