import type { ScreenPart } from '../parts'
import DominoTable from './DominoTable.vue'
import { demonstration } from './demonstration'

export const dominoScreen: ScreenPart = {
  screen: DominoTable,
  demonstration,
  rulings: [
    {
      title: 'Domino rulings',
      lines: [
        'All the cards of a turn touch one anchor, and need match only it.',
        'You may reuse your own link. The referee rejects a rewording of anyone else’s.',
        'After a rejected link, try again or pass.',
        'Hands may grow past five. The win is checked after drawing.',
        'If everyone passes in turn with the deck empty, fewest cards wins.',
      ],
    },
    {
      title: 'Domino house rules',
      lines: [
        'Closed hands: you see yours on your phone, or behind the cover.',
        'No reuse: each link is used once, even by the player who found it.',
      ],
    },
  ],
}
