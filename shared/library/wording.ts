import { counted } from '../base/text'
import type { GameScoring } from '../score-sheets/live-sheet'
import type { GameFacts } from './shelf-game'

export const SIDES: Record<GameScoring['sides'], string> = {
  ranked: 'Each alone',
  teams: 'Teams',
  'one-against-all': 'One against all',
  'co-operative': 'Co-operative',
}

export const WINNERS: Record<GameScoring['winner'], string> = {
  highest: 'Highest score',
  lowest: 'Lowest score',
  places: 'Places only',
}

export function rangeText({ fewest, most }: NonNullable<GameFacts['players']>): string {
  return fewest === most ? counted(most, 'player') : `${fewest}–${most} players`
}

export function copiesText(copies: number): string {
  return `${copies} ${copies === 1 ? 'copy' : 'copies'}`
}
