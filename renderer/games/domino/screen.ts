import type { ScreenPart } from '../parts'
import DominoTable from './DominoTable.vue'

export const dominoScreen: ScreenPart = {
  screen: DominoTable,
  howToPlay: [
    'On your turn, pick a card on the table: your anchor.',
    'Lay a card on a free side of it, and name something that the two share.',
    'That link must be one that no other player has used.',
    'Lay several at once if they all share it. Then draw back to five.',
    'No play? Draw one. Once the deck is empty, the first out of cards wins.',
  ],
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
