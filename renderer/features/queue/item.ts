import type { CommandType } from '@shared/protocol/commands'

export interface QueueAction {
  label: string
  act: () => unknown
}

/** One thing that needs the host. It is worked out from the room, and goes once it is dealt with. */
export interface QueueItem {
  id: string
  /** What has happened, as a sentence. */
  text: string
  detail?: string
  /** What follows "Then:" while it is second, such as "a result from Window to confirm". */
  brief: string
  /** The yellow button. */
  action: QueueAction
  /** Quiet buttons beside it. */
  others?: QueueAction[]
  /** What the count does about it, away from Tonight. Without this, the count leads to Tonight. */
  inPlace?: QueueAction
  /** Only roles that may send this are given it. */
  needs: CommandType
  /** The table that it is about. A panel at that table does not count it. */
  tableId?: number
  /** Whether the page or table that is open shows it already, so that the count leaves it out. */
  inView?: boolean
}
