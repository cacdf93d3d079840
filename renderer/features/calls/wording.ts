import type { RefereeCall } from '@shared/protocol/referee-calls'
import { useRoom } from '@renderer/link/room'
import { isolated } from '@renderer/ui/wording'

export function isOwn({ taker }: RefereeCall): boolean {
  return taker?.deviceId === useRoom().deviceId
}

export function callStatus(call: RefereeCall): string {
  if (!call.taker) return 'Calling the referee'
  return isOwn(call) ? 'You have the call' : `Call taken by ${isolated(call.taker.name)}`
}
