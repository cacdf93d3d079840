import { defineStore } from 'pinia'
import { computed } from 'vue'
import { groupingFor, isForPhones } from '@shared/agenda/grouping'
import type { Link } from '@shared/agenda/order'
import type { GameStep, Step } from '@shared/agenda/plan'
import { counted } from '@shared/base/text'
import { withUsualLength } from '@shared/games/lengths'
import { isGameId } from '@shared/games/registry'
import type { Named } from '@shared/league/ledger'
import { MOST_IN_A_GROUP } from '@shared/protocol/groups'
import type { SittingView } from '@shared/protocol/tables'
import { useGroups, type GroupOutcome } from '@renderer/features/groups/groups'
import { useNewMatch } from '@renderer/features/matches/new-match'
import { showOnThisDisplay } from '@renderer/features/screens/this-display'
import { ONE_TABLE, useTonight } from '@renderer/features/tonight/tonight'
import { openTournament } from '@renderer/features/tournament/opening'
import { createTournament } from '@renderer/features/tournament/setup/create'
import { send } from '@renderer/link/commands'
import { useConfirmations } from '@renderer/link/confirmations'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'

/** Sets each kind of step going as its own page would, and then tells the running order. */
export const useStarting = defineStore('starting', () => {
  const room = useRoom()
  const navigation = useNavigation()
  const tonight = useTonight()
  const groups = useGroups()
  const newMatch = useNewMatch()

  const gameOf = ({ id }: Named): SittingView | undefined => {
    const sitting = tonight.sittingOf.get(id)
    return sitting?.finished ? undefined : sitting
  }
  const free = computed(() => tonight.present.filter((player) => !gameOf(player)))
  /** Those whom a step can have if their games are interrupted. A heat keeps its players. */
  const everybody = computed(() => tonight.present.filter((player) => !gameOf(player)?.heat))

  async function start(stepId: string, step: Step, players: Named[]): Promise<void> {
    // They would keep the screens from everything after them.
    for (const { id } of room.onShow.filter((view) => view.step === 'finished')) {
      await send('tournament.put-away', { tournamentId: id })
    }
    if (step.kind === 'game') {
      const isOneGroup = isGameId(step.game) && players.length <= MOST_IN_A_GROUP
      const outcome = await (isOneGroup ? deal(step, players) : seatFor(step, players))
      if (outcome) await started(stepId, outcome === 'tables' ? outcome : 'match')
    } else {
      if (step.kind === 'tournament') await openOrCreate()
      await started(stepId, step.kind)
    }
  }

  /** With phones off the referee enters a quiz's answers, and cannot do so for a whole room. */
  function teamsUp(step: Step, people: number): boolean {
    const isQuiz = step.kind === 'game' && step.split === 'automatic' && isForPhones(step)
    return isQuiz && people > ONE_TABLE && !room.phones?.on
  }

  function deal(step: GameStep, people: Named[]): Promise<GroupOutcome> {
    const { game } = step
    const players = people.map(({ name }) => name)
    const split = teamsUp(step, players.length) ? 'teams' : step.split
    const { way, seats } = groupingFor({ ...step, split }, players.length)
    newMatch.seatTable(players, game)
    const options = { ...newMatch.suggested, ...withUsualLength(game, seats, step.options) }
    if (way === 'match') return groups.play({ game, players, options })
    return groups.split({ game, players, options, tableSize: way === 'tables' ? seats : undefined })
  }

  async function seatFor(step: GameStep, players: Named[]): Promise<GroupOutcome> {
    const busy = players.filter((player) => gameOf(player)?.matchId === null).length
    const warning = `That takes ${counted(busy, 'player')} from a game that has no result yet. It can still be entered later.`
    if (busy > 0 && !(await useConfirmations().ask('confirm-interrupt', warning))) return null
    const round = (room.tables.round?.number ?? 0) + 1
    const size = room.evening?.tableSize ?? groupingFor(step, players.length).seats
    const fields = { round, size, game: step.game, without: [], everybody: busy > 0 }
    const reply = await send('seating.draw', fields)
    return reply === undefined ? null : 'tables'
  }

  async function started(stepId: string, as: Link['kind']): Promise<void> {
    if ((await send('order.start', { stepId, as })) === undefined) return
    // A match has taken the panel to its table, and this is where it comes back to.
    if (as === 'match') navigation.$patch({ page: 'tonight', section: undefined })
    else navigation.open(as === 'tournament' ? 'tournaments' : 'tonight')
    if (as === 'break') showOnThisDisplay('order')
  }

  /** One of tonight's that no step has yet, and of those the one in view. */
  function openOrCreate(): Promise<void> {
    const taken = Object.values(room.order.planning?.details ?? {}).flatMap(({ link }) =>
      link?.kind === 'tournament' ? link.tournamentId : [],
    )
    const ids = room.onShow.map(({ id }) => id).filter((id) => !taken.includes(id))
    const id = ids.find((each) => each === room.tournament?.id) ?? ids[0]
    return id ? openTournament(id) : createTournament()
  }

  async function backToTournament(tournamentId: string): Promise<void> {
    await openTournament(tournamentId)
    navigation.open('tournaments')
  }

  return { free, everybody, teamsUp, start, backToTournament }
})
