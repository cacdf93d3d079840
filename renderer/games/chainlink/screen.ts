import type { ScreenPart } from '../parts'
import ChainlinkTable from './ChainlinkTable.vue'
import { demonstration } from './demonstration'

export const chainlinkScreen: ScreenPart = {
  screen: ChainlinkTable,
  demonstration,
  rulings: [
    {
      title: 'Chainlink rulings',
      lines: [
        'You may own several chains. Only your longest counts.',
        'Either end may grow, and the last card you name is the new end. Chains never join or split.',
        'A rejected link costs nothing: try again, or draw. Hands may grow past five.',
        'The turn that empties the deck is the last. With no chains, everyone ties.',
      ],
    },
    {
      title: 'Chainlink house rules',
      lines: [
        'Closed hands: you see yours on a phone or behind the cover, and the room sees only what you offer.',
        'Turn timer: run out of time, and you draw one and lose the turn.',
        'Last lap: once the deck is empty, everyone has one more turn.',
      ],
    },
  ],
}
