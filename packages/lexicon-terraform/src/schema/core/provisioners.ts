/** The body of a `connection` block. */
export const CONNECTION = `
type =ssh,winrm | The protocol. The default is \`ssh\`.
host | The address of the machine.
port number | The port to connect to.
user | The user to log in as.
password sensitive | The user's password.
timeout | How long to wait for a connection, such as \`5m\`.
script_path | Where scripts are copied to on the machine.
target_platform =unix,windows | The kind of machine, for SSH.
private_key sensitive | The text of an SSH private key.
certificate | The text of a signed certificate for the key.
host_key | The public key that the machine, or its authority, must have.
agent bool | Whether to use the SSH agent.
agent_identity | The agent's identity to prefer.
bastion_host | A machine to connect through.
bastion_host_key | The public key that the bastion must have.
bastion_port number | The bastion's port.
bastion_user | The user on the bastion.
bastion_password sensitive | The password on the bastion.
bastion_private_key sensitive | The text of a private key for the bastion.
bastion_certificate | The text of a signed certificate for the bastion.
proxy_scheme =http,https,socks5 | The proxy's protocol.
proxy_host | A proxy to connect through.
proxy_port number | The proxy's port.
proxy_user_name | The user for the proxy.
proxy_user_password sensitive | The password for the proxy.
https bool | Whether WinRM uses HTTPS.
insecure bool | Skips the check of WinRM's certificate.
use_ntlm bool | Whether WinRM logs in with NTLM.
cacert | The authority to check WinRM's certificate against.`;

/** The built-in provisioners, each as a block. */
export const PROVISIONERS = `
file {} | Copies a file or folder to the machine.
  destination required | The path on the machine.
  source | The local file or folder.
  content | The text to write, in place of \`source\`.
local-exec {} | Runs a command where the engine runs.
  command required | The command.
  working_dir | The folder to run it in.
  interpreter list | The program, with its arguments, that is given the command.
  environment map | Environment variables to add.
  quiet bool @1.4 | Leaves the command itself out of the output.
remote-exec {} | Runs commands on the machine.
  inline list | Commands to run, in order.
  script | A local script to copy and run.
  scripts list | Local scripts to copy and run, in order.`;
