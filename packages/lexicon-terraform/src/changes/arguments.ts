/**
 * How an argument uses a path.
 * - `packed`: all that is there goes into the result, even if it is the module's own folder.
 * - `input`: it is often a path, and may be something else.
 * - `command`: any word of it may be a path.
 * - `output`: the path is written, not read.
 */
export type ArgumentUse = "packed" | "input" | "command" | "output";

/** By `BLOCK.ARGUMENT`, where the block is a resource type, `module` for a remote call, or a provisioner's type. */
const BY_BLOCK: ReadonlyMap<string, ArgumentUse> = new Map([
  ["archive_file.source_dir", "packed"],
  ["archive_file.source_file", "packed"],
  ["aws_s3_object.source", "packed"],
  ["aws_s3_bucket_object.source", "packed"],
  ["google_storage_bucket_object.source", "packed"],
  ["azurerm_storage_blob.source", "packed"],
  ["file.source", "packed"],
  ["remote-exec.script", "packed"],
  ["remote-exec.scripts", "packed"],
  ["data.local_file.filename", "packed"],
  ["data.local_sensitive_file.filename", "packed"],
  ["local_file.filename", "output"],
  ["local_sensitive_file.filename", "output"],
  ["local_file.source", "input"],
  ["local_sensitive_file.source", "input"],
  ["azurerm_storage_share_file.source", "input"],
  ["databricks_notebook.source", "input"],
  ["template_dir.destination_dir", "output"],
  ["module.artifacts_dir", "output"],
  ["kustomization_build.path", "packed"],
  ["kustomization_overlay.resources", "input"],
  ["kubectl_path_documents.pattern", "command"],
  ["kubectl_filename_list.pattern", "command"],
  ["helm_release.chart", "input"],
  ["helm_release.repository", "input"],
  ["helm_template.chart", "input"],
  ["helm_template.repository", "input"],
  ["docker_image.context", "packed"],
  ["docker_image.dockerfile", "input"],
  ["docker_image.path", "packed"],
  ["docker_registry_image.context", "packed"],
  ["aws_lambda_function.filename", "input"],
  ["aws_lambda_layer_version.filename", "input"],
  ["aws_synthetics_canary.zip_file", "input"],
  ["external.program", "command"],
  ["local-exec.command", "command"],
  ["local-exec.interpreter", "command"],
  ["ansible_playbook.playbook", "input"],
  ["module.local_existing_package", "input"],
  ["module.docker_file_path", "input"],
  ["module.filename", "input"],
  ["module.chart", "input"],
]);

const BY_NAME: ReadonlyMap<string, ArgumentUse> = new Map([
  ["source_dir", "packed"],
  ["source_directory", "packed"],
  ["source_path", "packed"],
  ["source_file", "packed"],
  ["base_dir", "packed"],
  ["build_context", "packed"],
  ["zip_deploy_file", "input"],
  ["working_dir", "input"],
  ["output_path", "output"],
]);

/** How a well-known argument uses a path. `block` starts with `data.` for a data source. */
export function argumentUse(block: string, name: string): ArgumentUse | undefined {
  return (
    BY_BLOCK.get(`${block}.${name}`) ??
    (block.startsWith("data.") ? BY_BLOCK.get(`${block.slice("data.".length)}.${name}`) : undefined) ??
    BY_NAME.get(name)
  );
}
