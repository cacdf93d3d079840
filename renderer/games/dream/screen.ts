import type { ScreenPart } from '../parts'
import DreamTable from './DreamTable.vue'
import { demonstration } from './demonstration'

export const dreamScreen: ScreenPart = {
  screen: DreamTable,
  demonstration,
  rulings: [
    {
      title: 'Dream rulings and house rules',
      lines: [
        'Nobody votes for their own card. Fingers that do are struck out at the reveal.',
        'Somebody who gives no vote is not counted when we ask whether everyone found it.',
        'Played cards are discarded, hands refill to five, and the Dreamer passes clockwise.',
        'If several reach the target together, the highest wins. The referee’s adjustments count.',
        'House rule: a target other than 10.',
      ],
    },
  ],
}
