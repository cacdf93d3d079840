import type { CommandType } from '@shared/protocol/commands'
import { may } from '@shared/protocol/roles'
import { useRoom } from './room'

/** Whether to offer this page a control that sends that command. The host checks for itself. */
export function allowed(type: CommandType): boolean {
  const { role } = useRoom()
  return role !== null && may(role, type)
}
