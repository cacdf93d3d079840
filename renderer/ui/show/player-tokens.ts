import { computed, type App, type InjectionKey, type Ref } from 'vue'
import type { NamedToken, PlayerToken } from '@shared/seating/player-tokens'

/** By name. */
export const PLAYER_TOKENS: InjectionKey<Ref<Map<string, PlayerToken>>> = Symbol()

export function providePlayerTokens(app: App, told: () => NamedToken[]): void {
  app.provide(
    PLAYER_TOKENS,
    computed(() => new Map(told().map((token) => [token.name, token]))),
  )
}
