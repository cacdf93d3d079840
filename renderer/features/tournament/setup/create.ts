import { shallowRef } from 'vue'
import { MOST_IN_A_VENUE } from '@shared/tournament/setup'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import { FIRST_ANSWERS, type Answers } from './answers'
import { answersFor, usualAnswers } from './memory'
import { faultIn, pacesFor, proposalFor, type Proposal } from './proposal'

/** The page waits for this, since the new tournament's view arrives before its id does. */
export const creating = shallowRef(false)

/** Opens a new tournament with last time's game, at the tables and screens that the venue has free. */
export async function createTournament(): Promise<void> {
  if (creating.value) return
  creating.value = true
  const [last, free] = [usualAnswers(), await send('tournament.venue', {})]
  const tables = Math.min(MOST_IN_A_VENUE, free?.tables ?? last.venue.tables)
  const screens = Math.min(tables, free?.screens ?? last.venue.screens)
  const answers = { ...last, venue: { ...last.venue, tables, screens } }
  const emptyWith = (given: Answers): Proposal =>
    proposalFor(given, pacesFor(given), { count: 0, inTeams: false })
  const usual = emptyWith(answers)
  const { setup } = faultIn(usual) ? emptyWith(FIRST_ANSWERS) : usual
  const reply = await send('tournament.create', { setup, entrants: [] })
  creating.value = false
  if (!reply) return
  answersFor(reply.tournamentId).keep(answers)
  useRoom().tournamentId = reply.tournamentId
}
