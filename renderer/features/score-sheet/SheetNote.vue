<script setup lang="ts">
import { counted } from '@shared/base/text'
import { useSheet } from './in-hand'
import { useSheets } from './open-sheets'

/** The line beside a sheet's buttons: what went wrong, what is not stored yet, or else the slot. */
const sheets = useSheets()
const { problem } = useSheet()
</script>

<template>
  <p v-if="problem" class="warning grow" role="alert">{{ problem }}</p>
  <p v-else-if="sheets.heldUp" class="warning grow" role="status">
    Not stored yet: {{ counted(sheets.unsent, 'change') }}. Keep typing: they are sent as soon as
    they can be.
  </p>
  <p v-else class="hint grow"><slot /></p>
</template>
