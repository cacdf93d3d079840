<script setup lang="ts">
import { computed, inject } from 'vue'
import { tokenFromName } from '@shared/seating/player-tokens'
import { PLAYER_TOKENS } from './player-tokens'
import TokenFace from './TokenFace.vue'

/** The token of the player or team of this name. It is 1.5em across, unless `--token` says. */
const props = defineProps<{ name: string }>()

const told = inject(PLAYER_TOKENS, null)
const token = computed(() => told?.value.get(props.name) ?? tokenFromName(props.name))
</script>

<template>
  <TokenFace
    :colour="token.colour"
    :mark="token.mark"
    :square="'isTeam' in token && !!token.isTeam"
  />
</template>
