export function managementPath(basePath: string): string {
  return `${basePath}/management`;
}

export function managedSectionPath(basePath: string, sectionId: string): string {
  return `${managementPath(basePath)}/section/${sectionId}`;
}

/** Under a section's path, its reviews are at this and then the adjustment's id. */
export function sectionReviewsPath(basePath: string, sectionId: string): string {
  return `${managedSectionPath(basePath, sectionId)}/adjustment`;
}

export function referredChangePath(basePath: string, adjustmentId: string): string {
  return `${managementPath(basePath)}/change/${adjustmentId}`;
}
