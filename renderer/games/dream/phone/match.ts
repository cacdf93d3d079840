import type { Move, Options, Secret, View } from '@shared/games/dream/state'
import { usePhone } from '@renderer/link/phone/phone'
import type { PeoplePhoneMatch } from '../../people/phone/match'

export type DreamPhoneMatch = PeoplePhoneMatch<Options, View, Secret>

export function play(move: Move): Promise<boolean> {
  return usePhone().play(move)
}
