import { tableName } from '@shared/protocol/tables'
import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import { seatNow } from '@renderer/features/tournament/running/heat-actions'
import { awaitedText, noteOn, whoGoesOn } from '@renderer/features/tournament/running/heat-wording'
import { useRunning } from '@renderer/features/tournament/running/running'
import { inOneLine } from '@renderer/features/reports/reports'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import { isolated } from '@renderer/ui/wording'
import type { QueueItem } from '../item'
import { dealtTables, free, goTo } from './tables'

const openPage = (): void => useNavigation().open('tournaments')
const isInView = (): boolean => !useNavigation().atTable && useNavigation().page === 'tournaments'

/** A heat that ended on a table's tablet holds up the draw until staff have seen its result. */
export function unconfirmedHeats(): QueueItem[] {
  const { unconfirmedHeats: heats, tableNames } = useRoom()
  return heats.map(({ matchId, revision, tableId, title, result }) => {
    const where = tableId === null ? '' : ` at ${isolated(tableName(tableId, tableNames))}`
    return {
      id: `unconfirmed ${matchId} ${revision}`,
      text: `${isolated(title)} has ended${where}.`,
      detail: result ? `${inOneLine(result)}.` : 'It has no result, so it will be played again.',
      brief: `a heat to confirm${where}`,
      action: { label: 'Confirm', act: () => send('match.confirm', { matchId, revision }) },
      others: [{ label: 'Look at it', act: () => useNavigation().resume(matchId) }],
      needs: 'match.confirm',
      tableId: tableId ?? undefined,
    }
  })
}

/** A dealt heat keeps its table, and the next one waiting, until the host has seen it end. */
export function finishedHeats(): QueueItem[] {
  const view = useRoom().tournament
  return dealtTables()
    .filter(({ sitting }) => sitting.finished && sitting.heat)
    .map((table) => {
      const heat = view?.heats.find(({ resultId }) => resultId === table.sitting.matchId)
      const title = heat?.title ?? 'A heat'
      return {
        id: `finished ${table.sitting.id}`,
        text: `${title} has finished at ${isolated(table.name)}.`,
        detail: view && heat ? whoGoesOn(view, heat) : undefined,
        brief: `a finished heat at ${isolated(table.name)}`,
        action: free(table),
        others: [goTo(table)],
        needs: 'sitting.end',
        tableId: table.id,
      }
    })
}

export function tournamentStep(): QueueItem[] {
  const view = useRoom().tournament
  if (!view?.tonight) return []
  if (view.step !== 'playing') return [betweenRounds(view)]
  return view.heats.filter(({ status }) => status === 'tied').map((heat) => tie(view, heat))
}

function tie(view: TournamentView, heat: HeatView): QueueItem {
  function ask(): void {
    openPage()
    useRunning().dialog = { kind: 'tie', heatId: heat.id }
  }
  return {
    id: `tie ${view.id} ${heat.id}`,
    text: `${heat.title} is tied.`,
    detail: noteOn(view, heat),
    brief: `a tie to break in ${heat.title}`,
    action: { label: 'Break the tie', act: ask },
    needs: 'heat.break-tie',
    inView: isInView(),
  }
}

function betweenRounds({ id, setup, step, round }: TournamentView): QueueItem {
  const name = isolated(setup.name)
  const words =
    step === 'finished'
      ? { text: `${name} has finished.`, brief: `the end of ${name}`, label: 'See who won' }
      : {
          text: `Round ${round} of ${name} is over.`,
          brief: `the next round of ${name}`,
          label: step === 'top-cut' ? 'Go to the top cut' : `Go to round ${round + 1}`,
        }
  return {
    id: `tournament ${id} ${round} ${step}`,
    text: words.text,
    brief: words.brief,
    action: { label: words.label, act: openPage },
    needs: 'round.announce',
    inView: isInView(),
  }
}

export function heldUpHeats(): QueueItem[] {
  const { tournament: view, tableNames } = useRoom()
  if (!view) return []
  return view.heats
    .filter(({ heldBy }) => heldBy.length > 0)
    .map((heat) => ({
      id: `held up ${view.id} ${heat.id}`,
      text: `${heat.title} is waiting for ${awaitedText(heat, tableNames)}.`,
      brief: `${heat.title} is waiting for players`,
      action: { label: 'Go to the tournament', act: openPage },
      others: [seatNow(view.id, [heat])],
      needs: 'heat.seat',
      inView: isInView(),
    }))
}
