import type { Move, Options } from '@shared/games/bachelor/state'
import { card, cards, type Demonstration } from '../demonstration'
import { wordsOf } from './words'

const HANDS = [
  cards('Noor', 'Mei', 'Hugo'),
  cards('Esi', 'Kofi', 'Rafa'),
  cards('Beatriz', 'Yuki', 'Declan'),
]
const END_PITCH: Move = { type: 'end-pitch' }
const NEXT_TURN: Move = { type: 'next-turn' }

function withCard(type: 'introduce' | 'put-forward' | 'pick', name: string): Move {
  return { type, card: card(name) }
}

function wholeTurn(middle: string, suitors: string[], picked: string): Move[] {
  const pitches = suitors.flatMap((name) => [withCard('put-forward', name), END_PITCH])
  return [withCard('introduce', middle), ...pitches, withCard('pick', picked)]
}

export function demonstration({
  friendship = false,
}: Partial<Options>): Demonstration<Options, Move> {
  const { role, suitor, pair } = wordsOf({ view: { options: { friendship } } })
  return {
    seats: 3,
    options: { friendship, firstPlayer: 0, order: HANDS.flat() },
    steps: [
      { caption: 'Everybody has three cards. You win more by arguing well.', seconds: 5 },
      {
        caption: `The ${role} plays one card. That is who they are.`,
        seconds: 5,
        moves: [withCard('introduce', 'Noor')],
      },
      {
        caption: `Clockwise, everybody else plays a ${suitor} for that person.`,
        seconds: 5.5,
        moves: [withCard('put-forward', 'Esi')],
      },
      {
        caption: `Say why they are ${pair}: “Both were stunt doubles!”`,
        seconds: 6.5,
        moves: [END_PITCH, withCard('put-forward', 'Beatriz')],
      },
      {
        caption: `The ${role} picks the best. Whoever played it keeps both cards.`,
        seconds: 7,
        moves: [END_PITCH, withCard('pick', 'Beatriz')],
      },
      {
        caption: `Draw back to three. The next player is the ${role}.`,
        seconds: 5,
        moves: [NEXT_TURN],
      },
      {
        caption: `When everybody has been the ${role}, most cards wins.`,
        seconds: 6,
        meanwhile: [
          ...wholeTurn('Kofi', ['Yuki', 'Mei'], 'Yuki'),
          NEXT_TURN,
          ...wholeTurn('Declan', ['Hugo', 'Rafa'], 'Rafa'),
        ],
        moves: [NEXT_TURN],
      },
    ],
  }
}
