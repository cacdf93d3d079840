import type { ScreenPart } from '../parts'
import DreamTable from './DreamTable.vue'

export const dreamScreen: ScreenPart = {
  screen: DreamTable,
  howToPlay: [
    'The Dreamer secretly plays a card, and says one word about that person.',
    'Everyone else secretly plays a card that could pass for it.',
    'Which is the Dreamer’s? Vote on your phone, or show its number on three.',
    'Score 1 for finding it, and 1 for each vote on your card. First to the target wins.',
    'The Dreamer scores 1 for each vote on theirs, but 0 if everyone finds it.',
  ],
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
