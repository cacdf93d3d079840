import { nextTick } from 'vue'
import { tableName } from '@shared/protocol/tables'
import { heatName, type HeatView, type TournamentView } from '@shared/protocol/tournaments'
import { cutName } from '@shared/tournament/groups'
import { openTournament } from '@renderer/features/tournament/opening'
import { seatNow } from '@renderer/features/tournament/running/heat-actions'
import {
  awaitedText,
  noteOn,
  outcomeOf,
  whoGoesOn,
} from '@renderer/features/tournament/running/heat-wording'
import { useRunning } from '@renderer/features/tournament/running/running'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import { isolated } from '@renderer/ui/wording'
import type { QueueItem } from '../item'
import { dealtTables, free, goTo } from './tables'

function openPage(tournamentId: string): void {
  void openTournament(tournamentId)
  useNavigation().open('tournaments')
}

function isInView(tournamentId: string): boolean {
  const { atTable, page } = useNavigation()
  return !atTable && page === 'tournaments' && useRoom().tournament?.id === tournamentId
}

function nameOf(view: TournamentView, heat: HeatView): string {
  return heatName(view, heat, useRoom().onShow)
}

/** A heat that ended on a table's tablet holds up the draw until staff have seen its result. */
export function unconfirmedHeats(): QueueItem[] {
  const { unconfirmedHeats: heats, tableNames } = useRoom()
  return heats.map((heat) => {
    const { matchId, revision, tableId, title } = heat
    const where = tableId === null ? '' : ` at ${isolated(tableName(tableId, tableNames))}`
    return {
      id: `unconfirmed ${matchId} ${revision}`,
      text: `${isolated(title)} has ended${where}.`,
      detail: outcomeOf(heat),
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
  return dealtTables()
    .filter(({ sitting }) => sitting.finished && sitting.heat)
    .map((table) => {
      const view = useRoom().tournaments[table.sitting.heat?.tournamentId ?? '']
      const heat = view?.heats.find(({ resultId }) => resultId === table.sitting.matchId)
      const title = view && heat ? nameOf(view, heat) : 'A heat'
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
  return useRoom().onShow.flatMap(stepsOf)
}

function stepsOf(view: TournamentView): QueueItem[] {
  if (!view.tonight) return []
  if (view.step !== 'playing') return [betweenRounds(view)]
  return view.heats.filter(({ status }) => status === 'tied').map((heat) => tie(view, heat))
}

function tie(view: TournamentView, heat: HeatView): QueueItem {
  async function ask(): Promise<void> {
    openPage(view.id)
    // The page of another tournament closes its dialogs as it goes.
    await nextTick()
    useRunning().dialog = { kind: 'tie', heatId: heat.id }
  }
  return {
    id: `tie ${view.id} ${heat.id}`,
    text: `${nameOf(view, heat)} is tied.`,
    detail: noteOn(view, heat),
    brief: `a tie to break in ${nameOf(view, heat)}`,
    action: { label: 'Break the tie', act: ask },
    needs: 'heat.break-tie',
    inView: isInView(view.id),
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
          label:
            step === 'top-cut' ? `Go to the ${cutName(setup.format)}` : `Go to round ${round + 1}`,
        }
  return {
    id: `tournament ${id} ${round} ${step}`,
    text: words.text,
    brief: words.brief,
    action: { label: words.label, act: () => openPage(id) },
    needs: 'round.announce',
    inView: isInView(id),
  }
}

export function heldUpHeats(): QueueItem[] {
  return useRoom().onShow.flatMap(heldUpIn)
}

function heldUpIn(view: TournamentView): QueueItem[] {
  const { tableNames } = useRoom()
  return view.heats
    .filter(({ heldBy }) => heldBy.length > 0)
    .map((heat) => ({
      id: `held up ${view.id} ${heat.id}`,
      text: `${nameOf(view, heat)} is waiting for ${awaitedText(heat, tableNames)}.`,
      brief: `${nameOf(view, heat)} is waiting for players`,
      action: { label: 'Go to the tournament', act: () => openPage(view.id) },
      others: [seatNow(view.id, [heat])],
      needs: 'heat.seat',
      inView: isInView(view.id),
    }))
}
