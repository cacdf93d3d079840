<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '@shared/base/seats'
import ButtonName from '@renderer/ui/ButtonName.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import type { CallMeMatch } from '../match'

const props = defineProps<{ match: CallMeMatch; seat: Seat }>()
const name = computed(() => props.match.names[props.seat] ?? '')
</script>

<template>
  <ButtonName :name="name" :among="match.names">
    <PlayerToken class="face" :name="name" />
  </ButtonName>
</template>

<style scoped>
.face {
  --token: 1.2em;
}
</style>
