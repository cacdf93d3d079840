import type { ScreenPart } from '../parts'
import SecretFriendTable from './SecretFriendTable.vue'

export const secretFriendScreen: ScreenPart = {
  screen: SecretFriendTable,
  howToPlay: [
    'The Keeper secretly picks one of twelve people as their friend.',
    'In turn, ask a yes-or-no question that the cards cannot answer: “Would they sing in the shower?”',
    'The Keeper answers. Everyone else agrees on one or more people to remove.',
    'Remove the friend, and you all lose.',
    'Leave only the friend, and you all win.',
  ],
  rulings: [
    {
      title: 'Secret Friend rulings',
      lines: [
        'The Keeper never asks, and wins or loses with everyone else.',
        'A turn’s removals go in one batch, and at least one card stays.',
        'If the cards answer a question, the same player asks another.',
        'A skipped turn removes nobody.',
        'The rulebook’s last paragraph swaps winning and losing. We follow the rest of it.',
      ],
    },
  ],
}
