import type { CardId } from '@shared/games/people/cards'

/** A card as the big screen or the cover shows it. */
export interface Laid {
  card: CardId
  number?: number | string
  tag?: string
  tone?: 'lit' | 'good' | 'bad' | 'dim'
}
