import type { Scene, Showing } from '@shared/protocol/screens'
import { isOnBreak, runningBoards, type RoomFacts } from '@renderer/features/screens/scenes'
import { roundInPlay } from '@renderer/features/tournament/seating'
import { orderHeading } from '../agenda/heading'
import { boardSlides, type BoardSlide } from '../boards/slides'
import {
  messageSlides,
  podiumAndAwards,
  resultSlides,
  standingSlides,
  type Heading,
  type Slide,
} from '../summary/slides'
import {
  bracketSlides,
  entrantSlides,
  placeSlides,
  criteriaSlides,
  type TournamentSlide,
} from '../tournament/slides'
import { tableSlides } from './table-slides'

type RoomSlide =
  | Slide
  | BoardSlide
  | TournamentSlide
  | (Heading & ({ kind: 'timer' } | { kind: 'break' } | { kind: 'up-next' } | { kind: 'joining' }))

const OF_A_TOURNAMENT = {
  entrants: entrantSlides,
  bracket: bracketSlides,
  'tournament-standings': criteriaSlides,
  'tournament-podium': placeSlides,
}

/** Every page of a scene, for a picture that is `width` wide. */
export function slidesOf(
  scene: Scene,
  facts: RoomFacts,
  width: number,
  showing: Showing,
): RoomSlide[] {
  const { summary, tournament } = facts
  const event = tournament?.setup.name
  switch (scene) {
    case 'tables': {
      const slides = tableSlides(facts, width)
      return summary.tables.length > 0 ? slides : slides.map((slide) => ({ ...slide, event }))
    }
    case 'scores':
      return runningBoards(showing, facts).flatMap((board) =>
        boardSlides(board, facts.tableNames, width),
      )
    case 'results':
      return resultSlides(summary, width)
    case 'standings':
      return standingSlides(summary, width)
    case 'podium':
      return podiumAndAwards(summary, width)
    case 'timer':
      if (!tournament?.timer) return orderSlides(facts)
      return [{ kind: 'timer', title: roundInPlay(tournament) ?? 'Round timer', event }]
    case 'order':
      return orderSlides(facts)
    case 'joining':
      return [{ kind: 'joining', title: '' }]
    case 'message':
      return messageSlides(facts.screen.settings.message)
    default: {
      const slides: RoomSlide[] = tournament ? OF_A_TOURNAMENT[scene](tournament, width) : []
      return slides.map((slide) => ({ ...slide, event }))
    }
  }
}

function orderSlides(facts: RoomFacts): RoomSlide[] {
  const heading = orderHeading(facts.order)
  return heading ? [{ kind: isOnBreak(facts) ? 'break' : 'up-next', ...heading }] : []
}
