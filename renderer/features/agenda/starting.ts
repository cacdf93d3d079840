import { defineStore } from 'pinia'
import { withUsualLength } from '@shared/games/lengths'
import { isGameId } from '@shared/games/registry'
import { MOST_IN_A_GROUP } from '@shared/protocol/groups'
import type { Link } from '@shared/agenda/order'
import type { GameStep, Step } from '@shared/agenda/plan'
import { groupingFor } from '@shared/agenda/grouping'
import { useRoom } from '@renderer/link/room'
import { send } from '@renderer/link/commands'
import { useGroups, type GroupOutcome } from '@renderer/features/groups/groups'
import { useTonight } from '@renderer/features/tonight/tonight'
import { showOnThisDisplay } from '@renderer/features/screens/this-display'
import { useNavigation } from '@renderer/table/navigation'
import { useNewMatch } from '@renderer/features/matches/new-match'
import { createTournament } from '@renderer/features/tournament/setup/create'

/** Sets each kind of step going as its own page would, and then tells the running order. */
export const useStarting = defineStore('starting', () => {
  const room = useRoom()
  const navigation = useNavigation()
  const tonight = useTonight()
  const groups = useGroups()
  const newMatch = useNewMatch()

  async function start(stepId: string, step: Step): Promise<void> {
    // It would keep the big screen from everything after it.
    if (room.tournament?.step === 'finished') await send('tournament.open', { tournamentId: null })
    if (step.kind === 'game') return startGame(stepId, step)
    if (step.kind === 'tournament' && !room.tournament) await createTournament()
    await started(stepId, step.kind)
  }

  async function startGame(stepId: string, step: GameStep): Promise<void> {
    const isOneGroup = isGameId(step.game) && tonight.present.length <= MOST_IN_A_GROUP
    const outcome = isOneGroup ? await deal(step) : await seatFor(step)
    if (outcome) await started(stepId, outcome === 'tables' ? outcome : 'match')
  }

  function deal(step: GameStep): Promise<GroupOutcome> {
    const { game } = step
    const players = tonight.present.map(({ name }) => name)
    const { way, seats } = groupingFor(step, players.length)
    newMatch.seatTable(players, game)
    const options = { ...newMatch.suggested, ...withUsualLength(game, seats, step.options) }
    if (way === 'match') return groups.play({ game, players, options })
    return groups.split({ game, players, options, tableSize: way === 'tables' ? seats : undefined })
  }

  async function seatFor(step: GameStep): Promise<GroupOutcome> {
    const round = (room.tables.round?.number ?? 0) + 1
    const size = room.evening?.tableSize ?? groupingFor(step, tonight.present.length).seats
    const reply = await send('seating.draw', { round, size, game: step.game, without: [] })
    return reply === undefined ? null : 'tables'
  }

  async function started(stepId: string, as: Link['kind']): Promise<void> {
    if ((await send('order.start', { stepId, as })) === undefined) return
    navigation.page = as === 'tournament' ? 'tournaments' : 'tonight'
    if (as === 'break') showOnThisDisplay('order')
  }

  async function openTournament(tournamentId: string): Promise<void> {
    if (room.tournament?.id !== tournamentId) await send('tournament.open', { tournamentId })
    navigation.open('tournaments')
  }

  return { start, openTournament }
})
