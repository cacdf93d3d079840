<script setup lang="ts">
import type { RulingSubject } from '@shared/protocol/rulings'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useRulings } from './rulings'

defineProps<{ subject: RulingSubject }>()
const rulings = useRulings()
</script>

<template>
  <KeyButton @press="rulings.open(subject)">Ruling</KeyButton>
</template>

<style scoped>
/* Bare, it would read as a note that a ruling has been given. */
.minor {
  box-shadow: inset 0 0 0 1px var(--line);
}
</style>
