<script setup lang="ts">
import { listed } from '@shared/base/text'
import type { Side, Teams } from '@shared/games/codemaster/state'
import { namer } from '@renderer/ui/wording'
import { teamName } from '../words'

defineProps<{ teams: Teams; names: string[] }>()
</script>

<template>
  <p v-for="(seats, team) in teams" :key="team">
    <strong>{{ teamName(team as Side) }}:</strong>
    {{ listed(seats.map((seat, place) => namer(names)(seat) + (place ? '' : ' (Codemaster)'))) }}
  </p>
</template>
