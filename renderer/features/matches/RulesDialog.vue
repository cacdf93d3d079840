<script setup lang="ts">
import { renamedBy, titleOf } from '@shared/games/titles'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import RulesText from './RulesText.vue'

/** Before a match, the rules are for whoever is choosing it, and go on no screen. */
defineProps<{ game: string; options?: unknown }>()
defineEmits<{ close: [] }>()
</script>

<template>
  <ModalDialog
    :title="`How to play ${renamedBy(game, options) ?? titleOf(game)}`"
    wide
    @close="$emit('close')"
  >
    <RulesText :game="game" :options="options" />
  </ModalDialog>
</template>
