import { counted } from '@shared/base/text'
import type { Award, AwardKind } from '@shared/league/awards'
import type { ShownResult } from '@shared/league/shown-result'
import type { TeamColour } from '@shared/seating/team-names'
import { pointsText } from '@renderer/ui/wording'
import { inParts, lineHeight, TOKEN_EM, type Format } from './columns'

/** A longer list goes on to another card, so that any card fits the screen. */
const LINES_ON_A_CARD = 9

interface CardLine {
  name: string
  /** A team's place and score stand on its first line only. */
  place?: string
  score?: string
  won?: boolean
  /** Whether a rule above it parts one team from the last. */
  ruled?: boolean
  /** Whether it names a role, and not a person. */
  role?: boolean
}

export interface Card {
  title: string
  note?: string
  award?: AwardKind
  colour?: TeamColour
  /** Whether its heading is grey, as when it asks nobody to move yet. */
  quiet?: boolean
  lines: CardLine[]
}

const AWARD_WORDS: Record<AwardKind, { title: string; note: (figure: number) => string }> = {
  wins: { title: 'Most wins', note: (wins) => counted(wins, 'win') },
  streak: { title: 'Longest streak', note: (wins) => `${wins} wins in a row` },
  challenges: { title: 'Most challenges won', note: (won) => counted(won, 'challenge') },
  comeback: { title: 'Best comeback', note: (points) => `Won from ${pointsText(points)} behind` },
  climb: { title: 'Biggest climb', note: (places) => `Up ${counted(places, 'place')}` },
  fines: { title: 'Most fined', note: (fines) => counted(fines, 'fine') },
}

/** The measures in `em` are those of `NameCard`. */
export function cardFormat(narrowestEm: number): Format<Card> {
  return {
    narrowestEm,
    widestEm: 19,
    gapEm: 0.6,
    spread: true,
    heightOf({ title, note, award, lines }, column) {
      const heading = lineHeight(title, award ? 4.5 : 1.4, column) + (note ? column.size : 0)
      const beside = ({ place, score }: CardLine): number =>
        1.4 + TOKEN_EM + (place === undefined ? 0 : 1.7) + (score ? 0.5 + 0.62 * score.length : 0)
      const body = lines.map((line) => lineHeight(line.name, beside(line), column))
      return body.reduce((sum, height) => sum + height, heading + 1.1 * column.size)
    },
  }
}

export function resultCards({ title, coOperative, sides }: ShownResult): Card[] {
  if (coOperative) {
    return sides.flatMap(({ names, won, score }) => {
      const scored = score === null ? '' : `, scoring ${pointsText(score)}`
      const note = `${won ? 'Won' : 'Lost'} together${scored}`
      return continued({ title, note, lines: names.map((name) => ({ name, won })) })
    })
  }
  const teams = sides.some(({ names }) => names.length > 1)
  const lines = sides.flatMap(({ names, place, score, won }, side) =>
    names.map((name, index): CardLine => {
      if (index > 0) return { name, won, place: '' }
      const figures = { place: String(place), score: score === null ? '' : pointsText(score) }
      return { name, won, ...figures, ruled: teams && side > 0 }
    }),
  )
  return continued({ title, lines })
}

export function awardCards({ kind, names, figure }: Award): Card[] {
  const { title, note } = AWARD_WORDS[kind]
  const each = names.length > 1 && kind !== 'comeback' ? ' each' : ''
  const lines = names.map((name) => ({ name, won: true }))
  return continued({ title, note: note(figure) + each, award: kind, lines })
}

export function continued(card: Card): Card[] {
  const count = Math.ceil(card.lines.length / LINES_ON_A_CARD)
  return inParts(card.lines, Math.ceil(card.lines.length / count)).map((lines, index) => {
    const title = count > 1 ? `${card.title} (${index + 1}/${count})` : card.title
    return { ...card, title, lines }
  })
}
