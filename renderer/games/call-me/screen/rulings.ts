import type { RulingsPage } from '../../parts'

/** Our rulings where the published rules are silent, and the house rules, to show a table why. */
export const RULINGS: RulingsPage[] = [
  {
    title: 'Rulings: challenges',
    lines: [
      'Game Names must all differ. The wrong number of words is only a warning.',
      'The card just dealt ends on top, whoever wins. A won pile keeps its order.',
      'Every challenge gets a winner. A dead heat is ruled on, tossed for or replayed.',
      'A dealer who is in the challenge leaves close calls to the next player who is not.',
      'A Dust Up’s holder wins the pile of the player they name, even an empty one. Anyone else wins the holder’s.',
      'A played Dust Up matches nothing, not even another Dust Up.',
    ],
  },
  {
    title: 'Rulings: Safes and Keys',
    lines: [
      'We assume 6 Safes, 6 Keys, 3 Change Names and 3 Rotates.',
      'Two Keys take the top Safe and the cards under it, down to the next Safe.',
      'Nobody opens their own Safe. With none to open, a pair waits for one.',
      'Of several waiting pairs, the oldest that has a target goes first.',
      'Keys are never won, rotated or paid as a fine.',
    ],
  },
  {
    title: 'Rulings: fines',
    lines: [
      'Interference costs a card to each challenger, the one just dealt first. A false call costs one to whoever got the card.',
      'You pay your lowest card, but never an active Safe. It stays face down all round.',
      'If you cannot pay in full, you pay nothing and skip a turn. Skips do not add up.',
      'One fine each for each card. Never a challenger, and nobody during a Dust Up.',
      'A false call on your own card costs nothing.',
      'A fine after the award or the action is paid from the stacks as they then are.',
    ],
  },
  {
    title: 'Rulings: quiet mode',
    lines: [
      'A tap is a call. With no challenge it is a false call, and from a bystander it is interference.',
      'After a wrong name you wait until the other side has tried too.',
      'Once a challenge is won, taps cost nothing until the next card.',
      'Your list has every Game Name, yours too. It is shuffled after each challenge and each new name.',
      'Taps too close to tell apart go to the referee. In a replay, a tap before “Go!” is a miss.',
    ],
  },
  {
    title: 'Rulings: the match',
    lines: [
      'Between rounds you may join on 0 points, sit out or leave. Miss a round and the match does not rate you.',
      'If you leave during a round, your stack is set aside.',
      'Ties share a place. If several reach the target together, the highest wins.',
      'A match with no points is recorded by rounds won.',
      'When a match ends early, only finished rounds count.',
      'A best-dealer vote needs a card in your stack, and moves one point to another player who dealt.',
    ],
  },
  {
    title: 'House rules, chosen at set-up',
    lines: [
      'The dealer sits the round out, and scores 0.',
      'A wrong or outdated name loses the challenge. Otherwise it costs nothing.',
      'Safes block fines, so only loose cards are paid.',
      'A tie for first plays another round.',
      'The best dealer is voted a bonus at the end.',
      'The deck has more or fewer of any card.',
    ],
  },
]
