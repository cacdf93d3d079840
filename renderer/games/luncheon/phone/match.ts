import type { GuestList, Move, Options, View } from '@shared/games/luncheon/state'
import { usePhone } from '@renderer/link/phone/phone'
import type { PeoplePhoneMatch } from '../../people/phone/match'

export type LuncheonPhoneMatch = PeoplePhoneMatch<Options, View, GuestList>

export function play(move: Move): Promise<boolean> {
  return usePhone().play(move)
}
