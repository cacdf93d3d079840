import { z } from 'zod'
import { id } from './fields'

const ofCall = z.object({ callId: id })

export const callSchemas = {
  /** From a table's tablet. A table that has called already is not queued again. */
  'call.make': z.object({}),
  'call.take-back': ofCall,
  /** The sender is on their way. Whoever comes second is told who has it. */
  'call.take': ofCall,
  /** The call waits again, in its old place. */
  'call.hand-back': ofCall,
  'call.close': ofCall,
}

/** A guest calls for the table at which they sit. */
export const guestCallSchemas = { callReferee: z.object({}), takeBackCall: ofCall }

/** A table's call for the referee, as the panels are told it. */
export interface RefereeCall {
  id: string
  sittingId: string
  tableId: number
  madeAt: number
  /** Who has it. The owner's panel is no paired device, so its id is null. */
  taker: { deviceId: string | null; name: string } | null
}

/** What a table's phones and tablet are told. With no sitting, there is nothing to call about. */
export type TableCall = { status: 'none' } | { status: 'waiting' | 'coming'; id: string }
