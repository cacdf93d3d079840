import type { Rules } from '@shared/seating/lineup'
import { rostersOf } from '@shared/seating/rosters'
import { colourOf } from '@shared/seating/team-names'
import type { NamedLineup } from '@shared/protocol/groups'
import { continued } from '../summary/cards'
import { cardSlides, indexSlides, type Slide } from '../summary/slides'

const NARROWEST_EM = 8

/** A card for each team. Where those need more pages than an alphabetical list would, the list. */
export function teamSlides(game: Rules, lineup: NamedLineup, width: number): Slide[] {
  const heading = { title: 'Find your team', aside: game.title }
  const rosters = rostersOf(game, lineup, lineup.names)
  const hasColours = lineup.names.some(colourOf)
  const cards = rosters.flatMap(({ title, lead, members }) => {
    const role = lead === null ? [] : [{ name: `${game.lead?.title}:`, role: true }, { name: lead }]
    const lines = [
      ...role.map((line) => ({ ...line, won: true })),
      ...members.map((name, index) => ({ name, ruled: index === 0 && lead !== null })),
    ]
    const colour = colourOf(title)
    // Beside colours, the usual heading would pass for the Yellow team's.
    return continued({ title, colour, quiet: hasColours && !colour, lines })
  })
  const sitters = rosters.flatMap(({ title, lead, members }) =>
    (lead === null ? members : [lead, ...members]).map((name) => ({ name, table: title })),
  )
  const byTeam = cardSlides(heading, cards, NARROWEST_EM, width)
  const byName = indexSlides(heading, sitters, width)
  return byName.length < byTeam.length ? byName : byTeam
}
