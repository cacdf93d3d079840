import { defineAsyncComponent, type Component } from 'vue'

// The panel opens without waiting for these. They are fetched at once all the same, so that a
// staff device still has them when its Wi-Fi drops.
const decks = import('@renderer/features/decks/DecksPage.vue')
const tournament = import('@renderer/features/tournament/TournamentPage.vue')

export const DecksPage: Component = defineAsyncComponent(() => decks)
export const TournamentPage: Component = defineAsyncComponent(() => tournament)
