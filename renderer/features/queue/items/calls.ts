import type { RefereeCall } from '@shared/protocol/referee-calls'
import { tableName } from '@shared/protocol/tables'
import { isOwn } from '@renderer/features/calls/wording'
import { openTools } from '@renderer/features/referee-tools/tools'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import { clockTime, isolated } from '@renderer/ui/wording'
import type { QueueItem } from '../item'

/** A call that somebody else has taken is theirs to deal with. Its table's card says who has it. */
export function refereeCalls(): QueueItem[] {
  const { calls, tableNames } = useRoom()
  return calls
    .filter((call) => !call.taker || isOwn(call))
    .map((call) => ({
      ...(call.taker ? taken : waiting)(call, isolated(tableName(call.tableId, tableNames))),
      needs: 'call.take',
      // A match's panel says nothing of its table's call, so the count has to.
      tableId: useNavigation().atTable ? undefined : call.tableId,
    }))
}

type Wording = Omit<QueueItem, 'needs'>

function waiting({ id: callId, madeAt }: RefereeCall, table: string): Wording {
  const take = (): Promise<unknown> => send('call.take', { callId })
  return {
    id: `call ${callId}`,
    text: `${table} is calling the referee.`,
    detail: `Since ${clockTime(madeAt)}.`,
    brief: `a call from ${table}`,
    action: { label: 'Take the call', act: take },
    inPlace: { label: `Take the call from ${table}`, act: take },
  }
}

function taken({ id: callId, sittingId }: RefereeCall, table: string): Wording {
  const tools = { label: 'Referee’s tools', act: () => openTools(sittingId) }
  return {
    id: `own call ${callId}`,
    text: `You have the call from ${table}.`,
    detail: 'They know that you are coming.',
    brief: `your call at ${table}`,
    action: tools,
    others: [{ label: 'Close the call', act: () => send('call.close', { callId }) }],
    inPlace: { ...tools, label: `Your call at ${table}` },
  }
}
