<script setup lang="ts">
import { computed, inject } from 'vue'
import { tokenFromName, type PlayerToken } from '@shared/seating/player-tokens'
import { PLAYER_TOKENS } from './player-tokens'
import TokenFace from './TokenFace.vue'

/**
 * The token of the player or team of this name. It is 1.5em across, unless `--token` says.
 * An `inline` one goes before a name in a line of text, and is left out for no name.
 * `given` is for a name that the page has fetched, and so has been told no token for.
 */
const props = defineProps<{ name: string; inline?: boolean; given?: PlayerToken }>()

const told = inject(PLAYER_TOKENS, null)
const token = computed(
  () => told?.value.get(props.name) ?? props.given ?? tokenFromName(props.name),
)
</script>

<template>
  <TokenFace
    v-if="name || !inline"
    :class="{ inline }"
    :colour="token.colour"
    :mark="token.mark"
    :square="'isTeam' in token && !!token.isTeam"
  />
</template>

<style scoped>
.inline {
  --token: 1.3em;

  margin-block: -0.25em -0.05em;
  margin-inline-end: 0.35em;
}
</style>
